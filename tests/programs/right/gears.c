/* A right solution to gears. */
#include <stdio.h>
#include <string.h>

static char gears[4][9];

static void turn(char *teeth, int direction) {
    char before[9];
    strcpy(before, teeth);
    for (int i = 0; i < 8; i++) teeth[(i + direction + 8) % 8] = before[i];
}

int main(void) {
    int k, score = 0;
    for (int i = 0; i < 4; i++)
        if (scanf("%8s", gears[i]) != 1) return 1;
    if (scanf("%d", &k) != 1) return 1;
    while (k-- > 0) {
        int named, direction, turns[4] = {0};
        if (scanf("%d %d", &named, &direction) != 2 || named < 1) return 1;
        turns[--named] = direction;
        for (int i = named - 1; i >= 0 && gears[i][2] != gears[i + 1][6]; i--) turns[i] = -turns[i + 1];
        for (int i = named + 1; i < 4 && gears[i - 1][2] != gears[i][6]; i++) turns[i] = -turns[i - 1];
        for (int i = 0; i < 4; i++) turn(gears[i], turns[i]);
    }
    for (int i = 0; i < 4; i++) score += (gears[i][0] - '0') << i;
    printf("%d\n", score);
    return 0;
}
