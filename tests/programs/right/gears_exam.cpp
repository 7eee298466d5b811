// A right solution to gears, in the exam's format.
#include <iostream>
#include <string>
using namespace std;

string gears[4];
int score;

void turn(string &teeth, int direction) {
    string before = teeth;
    for (int i = 0; i < 8; i++) teeth[(i + direction + 8) % 8] = before[i];
}

int main() {
    int cases;
    cin >> cases;
    for (int tc = 1; tc <= cases; tc++) {
        score = 0;
        for (int i = 0; i < 4; i++) cin >> gears[i];
        int k;
        cin >> k;
        while (k--) {
            int named, direction, turns[4] = {0};
            cin >> named >> direction;
            if (named < 1) return 1;
            turns[--named] = direction;
            for (int i = named - 1; i >= 0 && gears[i][2] != gears[i + 1][6]; i--) turns[i] = -turns[i + 1];
            for (int i = named + 1; i < 4 && gears[i - 1][2] != gears[i][6]; i++) turns[i] = -turns[i - 1];
            for (int i = 0; i < 4; i++) turn(gears[i], turns[i]);
        }
        for (int i = 0; i < 4; i++) score += (gears[i][0] - '0') << i;
        cout << "#" << tc << " " << score << "\n";
    }
}
