#include <iostream>
#include <vector>
using namespace std;

// Reads one whole case, and returns its answer. Reset every global in here, so that each case begins afresh.
long long solve() {
    int n;
    cin >> n;
    return n;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    for (int test_case = 1; test_case <= cases; test_case++) {
        long long answer = solve();
        cout << "#" << test_case << " " << answer << "\n";
    }
    return 0;
}
