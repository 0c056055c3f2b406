mod faults;
mod lab;
mod relay;
mod simulation;
mod stored;
