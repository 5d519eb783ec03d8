#pragma once

#include "io/project_file.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QImage>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace spolvero {

class Job;
class MainWindow;

/// Where the journals of all windows are.
Path recoveryFolder();

/// Ties the window's document to its project file: opens and saves it, and journals unsaved work every few seconds.
/// All of that happens on other threads, from snapshots.
class ProjectSession : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ProjectSession)

public:
    explicit ProjectSession(MainWindow& window);

    void open(const Path& path);
    void recover(const RecoverableWork& work);

    /// Each asks what it needs to, and leaves the writing to a job.
    void save();
    void saveAs();
    /// Returns when the work is saved, or with false when it is not.
    bool saveAndWait();
    bool waitForSave();

    bool linksPhotos() const { return m_linksPhotos; }
    void setLinksPhotos(bool links);

private:
    class Store;
    struct Opened;

    void load(const QString& name, bool isRecovery, const std::function<Document(ProjectFile&, const Progress&)>& read);
    void show(const Opened& opened, const QString& name, bool isRecovery);
    void startAfresh();
    void noticeNewBakes();
    void urgeSaving(const QString& reason);
    bool settlePhotoStorage();
    void write(const Path& path, bool replaces);
    void resolveConflict();
    void keepJournal();
    void discardJournal();

    MainWindow& m_window;
    std::shared_ptr<Store> m_store;
    Path m_path;
    std::vector<Layer> m_savedLayers;
    bool m_isDamaged = false;
    bool m_linksPhotos = false;
    bool m_photoStorageIsChosen = false;
    QPointer<Job> m_saving;
    QPointer<QWidget> m_saveReminder;
    bool m_savesAgain = false;
    bool m_lastSaveSucceeded = false;

    QTimer m_journalTimer;
    QPointer<Job> m_journalling;
    bool m_hasJournal = false;
    std::optional<uint64_t> m_journalledRevision;
    QImage m_journalPicture;
    QElapsedTimer m_journalPictureAge;
};

} // namespace spolvero
