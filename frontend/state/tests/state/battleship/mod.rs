mod cases;
mod network;
mod relay;
mod simulation;
