//! Which components this adapter takes.

pub(crate) const VERSION: &str = "1.0";
pub(crate) const IMPORTS: [&str; 8] = ["cache", "clock", "http", "log", "manifest", "random", "secrets", "types"];

pub(crate) fn supports(version: &str) -> bool {
    semver::Version::parse(version)
        .is_ok_and(|version| (version.major, version.minor) == (1, 0) && version.pre.is_empty())
}
