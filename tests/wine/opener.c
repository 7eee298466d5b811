/* With no arguments, starts simjudge as a double click does: in a console of its own. Else it is the browser,
   and writes down the address that it was given. */
#include <stdio.h>
#include <windows.h>

int main(int count, char **words) {
    if (count > 1) {
        FILE *file = fopen("opened", "w");
        return !file || fputs(words[1], file) < 0 || fclose(file);
    }
    STARTUPINFOA how = {.cb = sizeof how};
    PROCESS_INFORMATION started;
    return !CreateProcessA("simjudge.exe", NULL, NULL, NULL, FALSE, CREATE_NO_WINDOW, NULL, NULL, &how, &started);
}
