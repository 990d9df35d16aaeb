#include <chrono>
#include <ctime>
#include <future>
#include <iomanip>
#include <iostream>
#include <locale>
#include <random>
#include <regex>
#include <thread>

int main() {
    std::random_device device;
    std::random_device named("/dev/urandom");
    std::mt19937 seeded(device() + named());
    std::cout << "random " << (std::uniform_int_distribution<int>(1, 6)(seeded) <= 6) << '\n';

    auto start = std::chrono::steady_clock::now();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    std::cout << "clock " << (std::chrono::steady_clock::now() > start) << '\n';
    std::time_t moment = 1720000000;
    std::cout << std::put_time(std::localtime(&moment), "%F %T %Z") << '\n';

    std::locale own("");
    std::cout << "locale " << own.name() << ' ' << std::toupper(L'\u00e9', own) << '\n';
    std::cout << "regex " << std::regex_match("##J..F", std::regex("#+J\\.*F")) << '\n';
    std::cout << "big " << static_cast<long>((static_cast<__int128>(1) << 100) % 1000003) << '\n';

    auto failing = std::async(std::launch::async, [] { return std::stoi("fire"); });
    try {
        failing.get();
    } catch (const std::invalid_argument &) {
        std::cout << "thrown across threads\n";
    }
    std::cout << "processors " << (std::thread::hardware_concurrency() > 0) << '\n';
    std::clog << "note" << std::endl;
    std::cout << "log " << std::clog.good() << "\ndone\n";
}
