/** A Playwright reporter that fails the run if a test was skipped. `cargo xtask test` adds it in CI. */
export default class NoSkips {
  onBegin(config, suite) {
    this.suite = suite;
  }

  onEnd({ status }) {
    if (status !== 'passed') return undefined;
    const skipped = this.suite.allTests().filter((test) => test.outcome() === 'skipped');
    for (const test of skipped) console.error(`CI may not skip: ${test.title}`);
    return { status: skipped.length ? 'failed' : status };
  }
}
