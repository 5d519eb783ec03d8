#include "run_window.h"

int main(int argc, char** argv) {
    return spolvero::runWindow(argc, argv);
}
