#include "ui/support/wall.h"

#include "io/image_file.h"

namespace spolvero::test {

Path writeWall(const ScratchFolder& folder, bool facesAway) {
    writeImage(Image::filled(ivec2(256), SampleType::Byte, {toVector(wallGrey), 1}), folder / "wall.png");
    folder.write("wall.mtl", "newmtl plaster\nKd 1 1 1\nmap_Kd wall.png\n");
    return folder.write("wall.obj", std::string("mtllib wall.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n"
                                                "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl plaster\n") +
                                        (facesAway ? "f 4/4 3/3 2/2 1/1\n" : "f 1/1 2/2 3/3 4/4\n"));
}

void openWall(WindowDriver& driver, bool facesAway) {
    driver.drop(writeWall(driver.folder(), facesAway));
    QVERIFY(driver.editor().hasDocument());
    driver.key(Qt::Key_1);
    driver.key(Qt::Key_C);
}

QColor onWall(const Image& texture, double x, double y) {
    return toColour(texture.pixel(dvec2(1 + x, 1 - y) / 2.0 * dvec2(texture.size())));
}

Path writeQuarteredPhoto(const Path& path) {
    constexpr int side = 200;
    constexpr std::array quarters{pureRed, pureGreen, pureBlue, photoBrown};
    Image photo(ivec2(side), SampleType::Byte);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            photo.setPixel({x, y}, {toVector(quarters.at(2 * y / side * 2 + 2 * x / side)), 1});
    }
    std::filesystem::create_directories(path.parent_path());
    writeImage(photo, path);
    return path;
}

Path writeWallCameras(const ScratchFolder& folder) {
    writeQuarteredPhoto(folder / "images/left.png");
    writeQuarteredPhoto(folder / "images/right.png");
    folder.write("sparse/cameras.txt", "1 PINHOLE 200 200 500 500 100 100\n2 SIMPLE_RADIAL 200 200 500 100 100 -1\n");
    // Half a turn about x makes a camera look down -z with y up.
    folder.write("sparse/images.txt", "1 0 1 0 0 0.5 0 2 1 left.png\n\n2 0 1 0 0 -0.5 0 2 2 right.png\n\n");
    return folder / "sparse";
}

void chooseHardBrush(WindowDriver& driver, const QColor& colour) {
    driver.type("colourHex", colour.name());
    driver.type("brushSize", "40");
    driver.type("brushHardness", "100");
}

} // namespace spolvero::test
