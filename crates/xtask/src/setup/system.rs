//! Programs that come from the system's packages: installed as root where there is apt, and otherwise asked for.

use std::path::PathBuf;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use super::find;
use crate::step;

#[derive(Clone, Copy)]
pub struct Program {
    /// Any one of these will do.
    names: &'static [&'static str],
    /// Debian's packages for it.
    packages: &'static [&'static str],
}

pub const NODE: Program = Program { names: &["node"], packages: &["nodejs"] };
pub const NPM: Program = Program { names: &["npm"], packages: &["npm"] };
pub const CHROMIUM: Program = Program {
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    packages: &["chromium", "fonts-dejavu-core"],
};
pub const FIREFOX: Program = Program { names: &["firefox-esr", "firefox"], packages: &["firefox-esr"] };
pub const WEBKIT: Program = Program { names: &["WebKitWebDriver"], packages: &["webkit2gtk-driver"] };
pub const XVFB: Program = Program { names: &["Xvfb"], packages: &["xvfb"] };
pub const UNZIP: Program = Program { names: &["unzip"], packages: &["unzip"] };
pub const NGINX: Program = Program { names: &["nginx"], packages: &["nginx-light"] };
pub const APACHE: Program = Program { names: &["apache2"], packages: &["apache2-bin"] };

impl Program {
    pub fn path(&self, sh: &Shell) -> Option<PathBuf> {
        self.names.iter().find_map(|name| find(sh, name))
    }
}

fn missing_packages(sh: &Shell, programs: &[Program]) -> Vec<&'static str> {
    let missing = programs.iter().filter(|program| program.path(sh).is_none());
    missing.flat_map(|program| program.packages).copied().collect()
}

/// Installs the programs that are missing, if this user can.
pub fn try_install(sh: &Shell, programs: &[Program]) {
    let packages = missing_packages(sh, programs);
    let is_root = || cmd!(sh, "id -u").quiet().read().is_ok_and(|id| id == "0");
    if packages.is_empty() || find(sh, "apt-get").is_none() || !is_root() {
        return;
    }
    step(&format!("Installing system packages: {}", packages.join(" ")));
    // Runlevel 1 keeps the web servers' packages from starting a service.
    let install = cmd!(sh, "apt-get install -y -qq --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .env("RUNLEVEL", "1");
    if let Err(error) = cmd!(sh, "apt-get update -qq").run().and_then(|()| install.run()) {
        eprintln!("{error}");
    }
}

/// Fails, with the command that adds them, if any of the programs is missing.
pub fn require(sh: &Shell, programs: &[Program]) -> Result<()> {
    let packages = missing_packages(sh, programs).join(" ");
    if packages.is_empty() {
        Ok(())
    } else if find(sh, "apt-get").is_some() {
        bail!("run `sudo apt-get install {packages}`")
    } else {
        bail!("install with your system's package manager what Debian calls: {packages}")
    }
}
