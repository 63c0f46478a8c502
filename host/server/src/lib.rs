//! One node, put together from its settings. It names no gateway: the binary hands it the components to register.

pub mod doctor;
pub mod maintenance;
pub mod node;
pub mod serve;
pub mod settings;
pub mod telemetry;
