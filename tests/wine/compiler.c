/* Stands in for MinGW's gcc, whose tools read only ASCII paths. It "builds" the program that RIGHT names. */
#include <stdio.h>
#include <string.h>
#include <windows.h>

static int is_ascii(const wchar_t *path) {
    while (*path && *path < 128) path++;
    return !*path;
}

int main(int count, char **words) {
    wchar_t temporary[MAX_PATH], own[MAX_PATH];
    if (count > 1 && !strcmp(words[1], "--version")) return puts("gcc 14.2.0") < 0;
    GetTempPathW(MAX_PATH, temporary);
    GetModuleFileNameW(NULL, own, MAX_PATH);
    if (!is_ascii(temporary) || !is_ascii(own)) {
        fputs("ld.exe: cannot find crt2.o: No space left on device\n", stderr);
        return 1;
    }
    return !CopyFileW(_wgetenv(L"RIGHT"), L"program.exe", FALSE);
}
