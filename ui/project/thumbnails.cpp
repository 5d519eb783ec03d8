#include "project/thumbnails.h"

#include "io/project_file.h"
#include "theme.h"

#include <QBuffer>

namespace spolvero {

Bytes encodeThumbnail(const QImage& picture) {
    constexpr int thumbnailSide = 192;
    if (picture.isNull())
        return {};
    const int side = std::min(picture.width(), picture.height());
    QBuffer file;
    picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side)
        .convertToFormat(QImage::Format_RGB32)
        .scaled(thumbnailSide, thumbnailSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&file, "PNG");
    return file.data().toStdString();
}

QIcon thumbnailOf(const Path& file) {
    QPixmap picture;
    return picture.loadFromData(QByteArray::fromStdString(readProjectThumbnail(file)), "PNG") ? picture
                                                                                              : themeIcon("model");
}

} // namespace spolvero
