#include "conversions.h"

#include "image/image_operations.h"

#include <QTextDocument>

namespace spolvero {

QColor toColour(vec3 colour) {
    colour = glm::clamp(colour, 0.0F, 1.0F);
    return QColor::fromRgbF(colour.r, colour.g, colour.b);
}

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts)
        list << toQString(text);
    return list;
}

QImage toQImage(const Image& image) {
    if (image.type() != SampleType::Byte)
        return toQImage(converted(image, SampleType::Byte));
    return QImage(image.row(0), image.size().x, image.size().y, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text);
}

} // namespace spolvero
