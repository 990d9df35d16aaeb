// Mistake: it uses std::queue without including <queue>.
#include <cstdio>

int main() {
    std::queue<int> waiting;
    std::puts(waiting.empty() ? "IMPOSSIBLE" : "1");
}
