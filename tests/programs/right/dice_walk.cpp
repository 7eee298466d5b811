// A right solution to dice-walk.
#include <iostream>
#include <utility>

static const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};
static int n, m, board[20][20], stamp[20][20];

static bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < m; }

static int region(int r, int c, int value, int move) {
    if (!inside(r, c) || board[r][c] != value || stamp[r][c] == move) return 0;
    stamp[r][c] = move;
    int size = 1;
    for (int side = 0; side < 4; side++) size += region(r + DOWN[side], c + RIGHT[side], value, move);
    return size;
}

int main() {
    int k, r = 0, c = 0, heading = 0;
    int score = 0;
    std::cin >> n >> m >> k;
    for (int i = 0; i < n * m; i++) std::cin >> board[i / m][i % m];
    int bottom = 6, facing[4] = {3, 5, 4, 2};
    for (int move = 1; move <= k; move++) {
        if (!inside(r + DOWN[heading], c + RIGHT[heading])) heading ^= 2;
        r += DOWN[heading];
        c += RIGHT[heading];
        facing[heading ^ 2] = std::exchange(bottom, facing[heading]);
        facing[heading] = 7 - facing[heading ^ 2];
        score += board[r][c] * region(r, c, board[r][c], move);
        heading = (heading + (bottom > board[r][c]) + 3 * (bottom < board[r][c])) % 4;
    }
    std::cout << score << '\n';
}
