mod cases;
mod network;
mod program;
mod relay;
mod rules;
mod simulation;
