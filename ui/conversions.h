#pragma once

#include "image/image.h"
#include "io/files.h"

#include <QColor>
#include <QImage>
#include <QString>
#include <vector>

namespace spolvero {

inline QString toQString(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString toQString(const Path& path) {
    return toQString(toUtf8(path));
}
inline Path toPath(const QString& text) {
    return pathFromUtf8(text.toStdString());
}
inline dvec2 toVector(QPointF point) {
    return {point.x(), point.y()};
}
inline QPointF toPoint(dvec2 vector) {
    return {vector.x, vector.y};
}
inline vec3 toVector(const QColor& colour) {
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

QColor toColour(vec3 colour);
QStringList toQStrings(const std::vector<std::string>& texts);
/// A copy, in the format that QPainter draws fastest.
QImage toQImage(const Image& image);

/// For a tool tip, which would otherwise read a user's "<b>" as markup.
QString plainToolTip(const QString& text);

} // namespace spolvero
