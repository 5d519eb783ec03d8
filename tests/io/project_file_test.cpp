#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/export.h"
#include "io/photo_links.h"
#include "io/project/chunk.h"
#include "io/project/database.h"
#include "io/project_file.h"
#include "support/lens_samples.h"
#include "support/random_documents.h"
#include "support/scratch_folder.h"

#include <QProcess>
#include <QTest>
#include <csignal>
#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace spolvero;
using namespace spolvero::test;
namespace fs = std::filesystem;

namespace {

/// Stands between SQLite and the disk, to count its writes and to fail or die at a chosen one.
struct Disk {
    static inline int64_t writes = 0, bytes = 0, failsFrom = -1, diesAt = -1;

    static ssize_t write(int file, const void* data, size_t size, off_t at) {
        if (writes == diesAt && pwrite(file, data, size / 2, at) >= 0)
            std::raise(SIGKILL);
        if (failsFrom >= 0 && writes >= failsFrom) {
            errno = ENOSPC;
            return -1;
        }
        ++writes;
        bytes += static_cast<int64_t>(size);
        return pwrite(file, data, size, at);
    }

    static void install() {
        sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
        for (const char* call : {"pwrite", "pwrite64"}) {
            if (system->xGetSystemCall(system, call))
                system->xSetSystemCall(system, call, reinterpret_cast<sqlite3_syscall_ptr>(write));
        }
    }
};

/// `base` with three layers of noise. Each step changes a quarter of the tiles.
Document paintedStep(Document base, int step, int tilesPerLayer = 40) {
    base.layers.clear();
    for (int layer = 0; layer < 3; ++layer) {
        TiledImage& image = base.addLayer("Layer " + std::to_string(layer)).pixels[{}];
        for (int i = 0; i < tilesPerLayer; ++i)
            image.setTile({i % 8, i / 8}, noiseTile(100'000 * ((step + i) / 4) + 1000 * layer + i));
    }
    return base;
}

/// Saves step after step, saying which it has finished, until the disk kills it.
int saveUntilKilled(const Path& path, std::string_view how, int64_t diesAt) {
    ProjectFile file(path.parent_path() / "recovery");
    const Document base = file.open(path);
    Notices notices;
    Disk::diesAt = Disk::writes + diesAt;
    for (int step = 1; step < 50; ++step) {
        if (how == "journal")
            file.writeJournal(paintedStep(base, step));
        else if (how == "saveAs")
            file.saveAs(path, paintedStep(base, step), notices);
        else
            file.save(paintedStep(base, step), notices);
        std::putchar('.');
        std::fflush(stdout);
    }
    return 1;
}

bool mentions(const std::string& text, const char* words) {
    return text.contains(words);
}

Document withLinkedPhoto(Document document, const Path& photo) {
    Layer& layer = document.addLayer("Photos");
    layer.photos = PhotoSet{{{.file = {toUtf8(photo)}, .camera = {{}, pinholeLens({4, 4}, {4, 4}, {2, 2})}}}};
    layer.pixels[{}].setTile({0, 0}, noiseTile(1));
    return document;
}

const PhotoFile& lastPhoto(const Document& document) {
    return document.layers.back().photos.value().photos.back().file; // NOLINT(bugprone-unchecked-optional-access)
}

void rewriteManifest(const Path& path, const QByteArray& from, const QByteArray& to) {
    project::Database database(path);
    project::Statement select(database, "SELECT data FROM manifest");
    select.step();
    const QByteArray text = QByteArray::fromStdString(project::unpack(select.bytes(0)).value_or("")).replace(from, to);
    select.step();
    project::Statement(database, "UPDATE manifest SET data = ?").with(project::pack({text.toStdString()})).step();
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

    const Document m_cube = cubeDocument();
    Notices m_notices;

private Q_SLOTS:
    void randomEditsComeBackAndExportAlike() {
        const HeadlessContext context;
        for (uint32_t seed = 0; seed < 4; ++seed) {
            const ScratchFolder folder;
            std::mt19937 random(seed);
            Document document = m_cube;
            auto file = std::make_unique<ProjectFile>(folder / "recovery");
            file->saveAs(folder / "a.spolvero", document, m_notices);
            for (int round = 0; round < 10; ++round) {
                for (int edit = 0; edit < 8; ++edit)
                    editRandomly(document, random);
                if (random() % 2) {
                    file->writeJournal(document);
                    file = std::make_unique<ProjectFile>(folder / "recovery");
                    const Document recovered = file->recover(findRecoverableWork(folder / "recovery").at(0));
                    QVERIFY(sameContent(recovered, document));
                    document = recovered;
                }
                file->save(document, m_notices);
                QVERIFY(sameContent(readProject(folder / "a.spolvero"), document));
            }
            exportDocument(document, folder / "before.png");
            exportDocument(readProject(folder / "a.spolvero"), folder / "after.png");
            for (const std::string set : {"_front.png", "_rest.png"})
                QVERIFY(readFile(folder / ("before" + set)) == readFile(folder / ("after" + set)));
        }
    }

    void writesOnlyWhatChangedAndShrinks() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        writeProject(paintedStep(m_cube, 0, 200), path, m_notices);
        const auto fullSize = static_cast<int64_t>(fs::file_size(path));
        ProjectFile file(folder / "recovery");
        Document document = file.open(path);
        document.layers[1].pixels[{}].setTile({1, 1}, noiseTile(7));
        Disk::bytes = 0;
        file.writeJournal(document);
        file.save(document, m_notices);
        QVERIFY2(Disk::bytes > 0 && Disk::bytes < fullSize / 15, qPrintable(QString::number(Disk::bytes)));
        document.layers.resize(1);
        file.save(document, m_notices);
        QVERIFY(static_cast<int64_t>(fs::file_size(path)) < fullSize / 2);
    }

    void survivesAKill_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"save", "saveAs", "journal"})
            QTest::newRow(how) << how;
    }
    void survivesAKill() {
        QFETCH(QString, how);
        std::mt19937 random(3);
        for (int attempt = 0; attempt < 8; ++attempt) {
            const ScratchFolder folder;
            const Path path = folder / "a.spolvero";
            writeProject(paintedStep(m_cube, 0), path, m_notices);
            QProcess child;
            child.start(QCoreApplication::applicationFilePath(),
                        {"--until-killed", toUtf8(path).c_str(), how, QString::number(random() % 700)});
            QVERIFY(child.waitForFinished(-1) && child.exitStatus() == QProcess::CrashExit);
            const Document expected = paintedStep(m_cube, static_cast<int>(child.readAllStandardOutput().size()));

            ProjectFile file(folder / "recovery");
            const std::vector<RecoverableWork> work = findRecoverableWork(folder / "recovery");
            QVERIFY(sameContent(work.empty() ? file.open(path) : file.recover(work.front()), expected));
            QVERIFY(file.damage().empty());
            file.saveAs(path, expected, m_notices);
            QVERIFY(!fs::exists(folder / "a.spolvero.saving") && !fs::exists(folder / "a.spolvero-journal"));
        }
    }

    void survivesAFullDisk() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        const Document before = paintedStep(m_cube, 0, 8), after = paintedStep(m_cube, 2, 12);
        for (const bool replaces : {false, true}) {
            ProjectFile file;
            file.saveAs(path, before, m_notices);
            const auto save = [&] { replaces ? file.saveAs(path, after, m_notices) : file.save(after, m_notices); };
            int failures = 0;
            for (;; ++failures) {
                Disk::failsFrom = Disk::writes + 7 * failures;
                const std::string error = errorFrom(save);
                Disk::failsFrom = -1;
                if (error.empty())
                    break;
                QVERIFY2(mentions(error, "a.spolvero") && mentions(error, "disk is full"), error.c_str());
                QVERIFY(sameContent(readProject(path), before));
            }
            QVERIFY(failures > 5);
            QVERIFY(sameContent(readProject(path), after));
            QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
        }
    }

    void survivesAQuotaAndCancelling() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        ProjectFile file;
        file.saveAs(path, m_cube, m_notices);
        rlimit unlimited{};
        getrlimit(RLIMIT_FSIZE, &unlimited);
        const rlimit quota{fs::file_size(path) + 100'000, unlimited.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &quota);
        const std::string error = errorFrom([&] { file.save(paintedStep(m_cube, 0), m_notices); });
        setrlimit(RLIMIT_FSIZE, &unlimited);
        QVERIFY2(mentions(error, "a.spolvero"), error.c_str());
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, file.save(paintedStep(m_cube, 0), m_notices, {}, Progress([](double) { return false; })));
        QVERIFY(sameContent(readProject(path), m_cube));
    }

    void twoWindowsDoNotOverwriteEachOther() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        ProjectFile first;
        auto second = std::make_unique<ProjectFile>(folder / "recovery");
        first.saveAs(path, paintedStep(m_cube, 0, 8), m_notices);
        const Document own = paintedStep(second->open(path), 1, 8);
        first.save(m_cube, m_notices);
        QVERIFY_THROWS_EXCEPTION(ProjectChanged, second->save(own, m_notices));
        QVERIFY(sameContent(readProject(path), m_cube));

        second->writeJournal(own);
        QVERIFY(findRecoverableWork(folder / "recovery").empty());
        second = std::make_unique<ProjectFile>(folder / "recovery");
        QVERIFY(sameContent(second->recover(findRecoverableWork(folder / "recovery").at(0)), own));
        QVERIFY_THROWS_EXCEPTION(ProjectChanged, second->save(own, m_notices));
        second->saveAs(path, own, m_notices);
        QVERIFY_THROWS_EXCEPTION(ProjectChanged, first.save(m_cube, m_notices));
    }

    void offersUntitledWorkButNotSavedWork() {
        const ScratchFolder folder;
        const Path recovery = folder / "recovery";
        ProjectFile(recovery).writeJournal(m_cube, "picture");
        const RecoverableWork work = findRecoverableWork(recovery).at(0);
        QVERIFY(work.project.empty() && work.title == "cube" && readProjectThumbnail(work.journal) == "picture");
        ProjectFile file(recovery);
        file.saveAs(folder / "a.spolvero", file.recover(work), m_notices);
        QVERIFY(fs::is_empty(recovery));

        // As after a crash between a save and the removal of its journal.
        file.writeJournal(m_cube);
        fs::copy(recovery, folder / "copy");
        file.save(m_cube, m_notices);
        for (const auto& entry : std::vector(fs::directory_iterator(folder / "copy"), {})) {
            if (entry.path().extension() == ".lock")
                fs::remove(entry);
        }
        QVERIFY(findRecoverableWork(folder / "copy").empty());
    }

    void embedsOrLinksPhotos() {
        const ScratchFolder folder;
        const Document document = withLinkedPhoto(m_cube, folder.write("old/shots/Left.jpg", "pixels"));
        ProjectFile embedding;
        embedding.saveAs(folder / "embedded.spolvero", document, m_notices);
        writeProject(document, folder / "old/linked.spolvero", m_notices, {.linkPhotos = true});
        fs::rename(folder / "old", folder / "new");
        embedding.save(document, m_notices);
        QVERIFY(*lastPhoto(readProject(folder / "embedded.spolvero")).content == "pixels");
        QVERIFY(lastPhoto(readProject(folder / "new/linked.spolvero")) ==
                PhotoFile{toUtf8(folder / "new/shots/Left.jpg")});

        fs::remove(folder / "new/shots/Left.jpg");
        const Document missing = readProject(folder / "new/linked.spolvero");
        QVERIFY(missing.layers.back().pixels == document.layers.back().pixels && !missing.layers.back().needsBake);
        Notices notices;
        writeProject(missing, folder / "again.spolvero", notices);
        QVERIFY(mentions(notices.at(0), "Left.jpg"));
        folder.write("disk/other/left.jpg", "");
        const Path moved = folder.write("disk/shots/LEFT.JPG", "pixels");
        const std::set<std::string> lost = surveyLinkedFiles(missing).missing;
        QCOMPARE(findMovedFiles(lost, folder / "disk").at(lastPhoto(missing).path), toUtf8(moved));
        folder.write("disk/copy/shots/left.jpg", "");
        QVERIFY(findMovedFiles(lost, folder / "disk").empty());
        folder.write(pathFromUtf8("disk/cafe\u0301.jpg"), "");
        QVERIFY(!findMovedFiles({"/gone/caf\u00e9.jpg"}, folder / "disk").empty());
    }

    void anEmbeddedPhotoFollowsItsFileAndOutlivesLinking() {
        const ScratchFolder folder;
        const Path photo = folder.write("a.jpg", "pixels");
        const Document document = withLinkedPhoto(m_cube, photo);
        ProjectFile file;
        file.saveAs(folder / "a.spolvero", document, m_notices);
        fs::last_write_time(folder.write("a.jpg", "retouched"),
                            fs::last_write_time(folder.path()) + std::chrono::hours(1));
        file.save(document, m_notices);
        fs::remove(photo);
        file.save(document, m_notices, {.linkPhotos = true});
        const SharedBytes content = lastPhoto(readProject(folder / "a.spolvero")).content;
        QVERIFY(content && *content == "retouched");
    }

    void recoversEmbeddedPhotosWhoseFilesAreGone() {
        const ScratchFolder folder;
        const Document document = withLinkedPhoto(m_cube, folder.write("a.jpg", "pixels"));
        {
            ProjectFile file(folder / "recovery");
            file.saveAs(folder / "a.spolvero", document, m_notices);
            file.writeJournal(document);
        }
        fs::remove(folder / "a.jpg");
        const SharedBytes content =
            lastPhoto(ProjectFile().recover(findRecoverableWork(folder / "recovery").at(0))).content;
        QVERIFY(content && *content == "pixels");
    }

    void opensVersionOne() {
        const ScratchFolder folder;
        fs::copy(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "version-1.spolvero", folder.path());
        const Document document = readProject(folder / "version-1.spolvero");
        QVERIFY(document.model->mesh == m_cube.model->mesh && document.sets == m_cube.sets);
        QVERIFY(*document.model->materials[0].textures.at(firstUdim) ==
                *m_cube.model->materials[0].textures.at(firstUdim));
        QVERIFY(document.layers.at(1) == paintedStep(m_cube, 0, 1).layers[1]);
        QVERIFY(*lastPhoto(document).content == "pixels");
        QCOMPARE(document.layers.back().photos.value_or(PhotoSet()).photos.at(0).camera.lens->project({1, 0, 2}),
                 dvec2(4, 2));
    }

    void givesDefaultsAndRefusesWhatIsNewer() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        Document document = withLinkedPhoto(m_cube, "/gone.jpg");
        document.layers[0].opacity = 0.5;
        writeProject(document, path, m_notices);
        rewriteManifest(path, "\"opacity\"", "\"unheardOf\"");
        QCOMPARE(readProject(path).layers[0].opacity, 1);
        rewriteManifest(path, "\"hybrid\"", "\"traced\"");
        QVERIFY(mentions(errorFrom([&] { readProject(path); }), "\"traced\", which needs a newer version"));
        rewriteManifest(path, "Spolvero " SPOLVERO_VERSION, "Spolvero 9.1");
        project::Database(path).execute("PRAGMA user_version = 7");
        QVERIFY(mentions(errorFrom([&] { readProject(path); }), "(Spolvero 9.1) in format version 7"));
        for (const char* content : {"", "Some other file"})
            QVERIFY(mentions(errorFrom([&] { readProject(folder.write("b.spolvero", content)); }),
                             "b.spolvero: is not a Spolvero project"));
    }

    void refusesLayersThatCannotBe() {
        const ScratchFolder folder;
        Layer twoKinds{.id = 1, .isGroup = true};
        twoKinds.photos.emplace();
        for (const Layer& layer : {twoKinds, Layer{.id = std::numeric_limits<LayerId>::max()}}) {
            Document document = cubeDocument();
            document.layers = {layer};
            const Path path = folder / (std::to_string(layer.id) + ".spolvero");
            Notices notices;
            writeProject(document, path, notices);
            QVERIFY_THROWS_EXCEPTION(Error, readProject(path));
        }
    }

    void salvagesLayers_data() {
        QTest::addColumn<double>("from");
        QTest::addColumn<int>("zeroedBytes");
        QTest::addColumn<QList<int>>("wholeLayers");
        QTest::newRow("one byte") << 0.51 << 1 << QList{0, 2};
        QTest::newRow("a hole") << 0.45 << 200'000 << QList{0, 2};
        QTest::newRow("cut off") << 0.8 << 0 << QList{0, 1};
    }
    void salvagesLayers() {
        QFETCH(double, from);
        QFETCH(int, zeroedBytes);
        QFETCH(QList<int>, wholeLayers);
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        const Document original = paintedStep(m_cube, 0);
        writeProject(original, path, m_notices);
        Bytes bytes = readFile(path);
        const auto at = static_cast<size_t>(from * bytes.size());
        writeFile(path, bytes.replace(at, zeroedBytes ? zeroedBytes : Bytes::npos, zeroedBytes, '\0'));

        QVERIFY(mentions(errorFrom([&] { readProject(path); }), "a.spolvero: is damaged"));
        ProjectFile file;
        const Document salvaged = file.open(path);
        QCOMPARE(file.damage().size(), 1U);
        for (int layer = 0; layer < 3; ++layer) {
            QCOMPARE(salvaged.layers.at(layer) == original.layers[layer], wholeLayers.contains(layer));
            QCOMPARE(mentions(file.damage()[0], original.layers[layer].name.c_str()), !wholeLayers.contains(layer));
            QVERIFY(!salvaged.layers[layer].pixels.at({}).empty());
        }
        QVERIFY_THROWS_EXCEPTION(Error, file.save(salvaged, m_notices));
        QVERIFY_THROWS_EXCEPTION(Error, file.saveAs(path, salvaged, m_notices));
        file.saveAs(folder / "b.spolvero", salvaged, m_notices);
        QVERIFY(readFile(path) == bytes && sameContent(readProject(folder / "b.spolvero"), salvaged));
    }

    void aRepairedMeshKeepsItsNewUvs() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        const Document unwrapped = withNewUvs(m_cube, {0}, {.textureSide = 64, .mergeMaterials = true});
        writeProject(unwrapped, path, m_notices);
        project::Database(path).execute("DELETE FROM chunks WHERE record_size = 12");
        const Mesh repaired = ProjectFile().open(path).model->mesh;
        QVERIFY(repaired.uvs == unwrapped.model->mesh.uvs && repaired.parts == unwrapped.model->mesh.parts);
        QVERIFY(repaired.positions == unwrapped.model->mesh.positions);
    }

    void aRepairedMeshKeepsItsSpace() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        Model model = *m_cube.model;
        model.mesh.origin.x -= 8;
        for (vec3& position : model.mesh.positions)
            position.x += 8;
        Document reloaded = m_cube;
        reloaded.model = std::make_shared<const Model>(model);
        writeProject(reloaded, path, m_notices);
        project::Database(path).execute("DELETE FROM chunks WHERE record_size = 12");
        QVERIFY(ProjectFile().open(path).model->mesh.positions == model.mesh.positions);
    }

    void replacesALostMeshAndManifest() {
        const ScratchFolder folder;
        const Path path = folder / "a.spolvero";
        writeProject(paintedStep(m_cube, 0, 1), path, m_notices);
        project::Database(path).execute("DELETE FROM chunks WHERE id = 1; UPDATE manifest SET data = zeroblob(99)");
        ProjectFile file;
        QVERIFY(sameContent(file.open(path), paintedStep(m_cube, 0, 1)));
        QVERIFY(mentions(file.damage().at(0), "mesh"));
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Disk::install();
    if (argc == 5 && argv[1] == std::string_view("--until-killed"))
        return saveUntilKilled(argv[2], argv[3], std::stoll(argv[4]));
    ProjectFileTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "project_file_test.moc"
