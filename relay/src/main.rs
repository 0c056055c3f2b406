fn main() -> std::process::ExitCode {
    relay::run()
}
