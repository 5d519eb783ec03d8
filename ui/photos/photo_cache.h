#pragma once

#include "document/photo.h"

#include <QCache>
#include <QImage>
#include <QObject>

namespace spolvero {

class Editor;
class Jobs;

/// A photo at a size fit for the screen, for the engine and for QPainter. Both are null until it has been read.
struct DecodedPhoto {
    SharedImage image;
    QImage picture;
};

/// Slow: for other threads. Throws Error.
DecodedPhoto decodeForPreview(const PhotoFile& file);

/// Decodes photos in the background, the one asked for last first, and keeps a few.
class PhotoCache : public QObject {
    Q_OBJECT

public:
    PhotoCache(const Editor& editor, Jobs& jobs, QObject* parent);

    // Each gives what is ready and otherwise starts reading: ask again after `loaded`.
    DecodedPhoto preview(const PhotoFile& file) { return request(file, false); }
    QImage thumbnail(const PhotoFile& file) { return request(file, true).picture; }
    /// Why the photo could not be read, or nothing.
    QString failure(const PhotoFile& file) const { return m_failures.value(keyOf(file)); }

    void insert(const PhotoFile& file, const DecodedPhoto& preview);
    /// Forgets everything, as when files have changed or come back.
    void reload();

Q_SIGNALS:
    void loaded();

private:
    struct Request {
        PhotoFile file;
        bool thumbnail = false;

        bool operator==(const Request&) const = default;
    };
    struct Entry {
        DecodedPhoto decoded;
        std::weak_ptr<const Bytes> content; // keeps the address in the key from being used again
    };

    static QString keyOf(const PhotoFile& file);
    DecodedPhoto request(const PhotoFile& file, bool thumbnail);
    void readNext();
    void forget();

    Jobs& m_jobs;
    QCache<QString, Entry> m_previews{4};
    QCache<QString, Entry> m_thumbnails{1000};
    QHash<QString, QString> m_failures;
    std::vector<Request> m_waiting;
    std::optional<Request> m_reading;
};

} // namespace spolvero
