//! Lists the cases of a device, and shares them out among worker processes.

mod lane;
mod process;
mod provoke;
mod suite;
mod workers;

pub use self::provoke::Provoked;
pub use self::suite::Suite;
pub use self::workers::Workers;
