/* Starts a child, and then both sleep. While it lives, the child keeps adding to the file argv[1]. */
#include <process.h>
#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv) {
    if (argc == 2) {
        _spawnl(_P_NOWAIT, argv[0], "tree", argv[1], "child", NULL);
        Sleep(INFINITE);
    }
    for (;;) {
        FILE *pulse = fopen(argv[1], "a");
        if (!pulse) return 1;
        fputc('.', pulse);
        fclose(pulse);
        Sleep(50);
    }
}
