#include <iostream>
#include <vector>
using namespace std;

// Reads the case, and returns its answer. Write one function for each phase, and call them from here.
long long solve() {
    int n;
    cin >> n;
    return n;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout << solve() << "\n";
    return 0;
}
