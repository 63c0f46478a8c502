use anyhow::{Result, ensure};
use apipay_gateway::PluginRef;
use serde::Serialize;

use crate::output::{Output, printable};

/// One flaw usually fails many cases alike.
const FAILURES_SHOWN: usize = 5;

#[derive(Serialize)]
pub struct Report {
    plugin: PluginRef,
    passed: bool,
    rules: Vec<Rule>,
}

#[derive(Serialize)]
pub struct Rule {
    rule: &'static str,
    cases: usize,
    failures: Vec<Failure>,
    /// Why there may be nothing to try.
    #[serde(skip)]
    if_idle: &'static str,
}

#[derive(Serialize)]
struct Failure {
    case: String,
    #[serde(flatten)]
    flaw: Flaw,
}

#[derive(Serialize)]
pub struct Flaw {
    problem: String,
    fix: &'static str,
}

pub type Finding = Result<(), Flaw>;

pub fn flaw(problem: impl Into<String>, fix: &'static str) -> Finding {
    Err(Flaw { problem: problem.into(), fix })
}

impl Rule {
    pub fn new(rule: &'static str, if_idle: &'static str) -> Self {
        Self { rule, cases: 0, failures: Vec::new(), if_idle }
    }

    pub fn note(&mut self, case: impl Into<String>, finding: Finding) {
        self.cases += 1;
        self.failures.extend(finding.err().map(|flaw| Failure { case: case.into(), flaw }));
    }

    fn text(&self) -> String {
        let mut lines = vec![match (self.cases, self.failures.len()) {
            (0, _) => format!("--    {}: nothing to try; {}", self.rule, self.if_idle),
            (cases, 0) => format!("ok    {} ({cases})", self.rule),
            (cases, failed) => format!("FAIL  {} ({failed} of {cases})", self.rule),
        }];
        for Failure { case, flaw } in self.failures.iter().take(FAILURES_SHOWN) {
            lines.push(format!("      {case}\n        {}\n        Fix: {}", printable(&flaw.problem), flaw.fix));
        }
        if self.failures.len() > FAILURES_SHOWN {
            lines.push("      --json shows the rest".to_owned());
        }
        lines.join("\n")
    }
}

impl Report {
    pub fn new(plugin: PluginRef, rules: Vec<Rule>) -> Self {
        Self { plugin, passed: rules.iter().all(|rule| rule.failures.is_empty()), rules }
    }

    /// Prints the report, and fails if the plugin did.
    pub fn conclude(&self, output: Output) -> Result<()> {
        output.show(self, || self.rules.iter().map(Rule::text).collect::<Vec<_>>().join("\n"))?;
        ensure!(self.passed, "{} does not conform", self.plugin);
        output.advise(&format!("{} conforms.", self.plugin));
        Ok(())
    }
}
