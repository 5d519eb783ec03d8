#include "gpu/shader_source.h"
#include "support/scratch_folder.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace spolvero;

/// Drivers accept more than the standard allows, and macOS stops at GLSL 4.10.
class ShadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyVariantIsStrictGlsl410() {
        static const QRegularExpression switches(R"((?:#ifn?def |defined\()(\w+))");
        const test::ScratchFolder folder;
        QStringList variants;
        for (const std::string_view file : shaderFiles()) {
            if (file.ends_with(".glsl"))
                continue;
            QStringList names{""};
            for (const auto& match : switches.globalMatch(QString::fromStdString(shaderSource(file))))
                names += match.captured(1);
            names.removeDuplicates();
            for (const QString& name : names) {
                const std::string define = name.toStdString();
                variants += folder.write(define + "_" + std::string(file), shaderSource(file, {define})).c_str();
            }
        }
        QVERIFY(variants.size() > 50);
        QProcess validator;
        validator.start("glslangValidator", variants);
        QVERIFY(validator.waitForFinished(120'000));
        QVERIFY2(validator.exitCode() == 0, validator.readAllStandardOutput().constData());
    }
};

QTEST_GUILESS_MAIN(ShadersTest)
#include "shaders_test.moc"
