// Every loop in a user's function asks here before each turn, so that none runs for ever. See userCode.
const int mostLoopTurns = 512;
int loopTurns; // set to 0 before each call of the function

bool mayLoopOn() {
    return ++loopTurns <= mostLoopTurns;
}
