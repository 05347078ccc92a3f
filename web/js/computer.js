// Runs the engine. This one file is both the worker and the page's end of it, so that where no worker is allowed the
// same loop runs on the main thread, in short slices. Requests and replies are bytes of `halma-protocol`.

/** @import { Computer, Engine, Line, Listener, Order, Report, Source } from './types.js' */

/** Milliseconds after which a slice ends. One more `think` may be under way, which takes up to three. */
const MAIN_SLICE = 5;
const WORKER_SLICE = 25;
/** Milliseconds between signs of life. */
const HEARTBEAT = 150;
/** Seconds of silence after which a worker is taken for dead. They are counted one by one, so sleep does not add. */
const PATIENCE = 8;

/** What `think` returns when it answers with the name of the weights that it needs. */
const LACKS = 2;

/** A module whose one function uses a vector instruction. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

/**
 * Returns the function that takes orders.
 * @param {WebAssembly.Module} module
 * @param {number} slice
 * @param {(report: Report) => void} report
 */
function thinker(module, slice, report) {
  const loaded = WebAssembly.instantiate(module).then(
    ({ exports }) => /** @type {Engine} */ (/** @type {unknown} */ (exports)),
  );
  /** Messages to oneself give way to other tasks, and unlike timers are not slowed in a hidden tab. @type {MessageChannel | undefined} */
  let loop;
  let reported = 0;

  function stop() {
    loop?.port1.close();
    loop = undefined;
  }

  /** @param {unknown} error */
  function fail(error) {
    stop();
    report({ error: String(error) });
  }

  /** @param {Engine} engine @param {number} id */
  function work(engine, id) {
    const start = performance.now();
    let done = 0;
    do done = engine.think();
    while (!done && performance.now() - start < slice);
    if (done) {
      stop();
      const reply = new Uint8Array(
        engine.memory.buffer,
        engine.answer_ptr(),
        engine.answer_len(),
      ).slice();
      return report(
        done === LACKS ? { id, lacks: new TextDecoder().decode(reply) } : { id, reply },
      );
    }
    loop?.port2.postMessage(0);
    if (start - reported < HEARTBEAT) return;
    reported = start;
    report({ id });
  }

  /** @param {Engine} engine @param {Order} order */
  function obey(engine, { id, request, weights, hurry }) {
    if (request || !hurry) stop();
    if (request && id !== undefined) {
      report({ id });
      // A buffer is asked for first, since that may grow the memory.
      const write = (/** @type {number} */ at, /** @type {Uint8Array} */ bytes) =>
        new Uint8Array(engine.memory.buffer).set(bytes, at);
      write(engine.request(request.length), request);
      if (weights) write(engine.weights(weights.byteLength), new Uint8Array(weights));
      const own = (loop = new MessageChannel());
      own.port1.onmessage = () => {
        try {
          if (loop === own) work(engine, id);
        } catch (error) {
          fail(error);
        }
      };
      own.port2.postMessage(0);
    }
    if (hurry) engine.hurry();
  }

  return (/** @type {Order} */ order) =>
    void loaded.then((engine) => obey(engine, order)).catch(fail);
}

/**
 * Throws, or reports an error, if the page's policy forbids a worker.
 * @param {Source} source
 * @param {WebAssembly.Module} module
 * @param {(report: Report) => void} report
 * @returns {Line}
 */
function openWorker(source, module, report) {
  const url = source.files.computer;
  // A worker must be of the page's origin, so a file from elsewhere is imported by a wrapper.
  const code =
    source.worker ?? (new URL(url).origin === self.origin ? '' : `import ${JSON.stringify(url)}`);
  const wrapper = code && URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(wrapper || url, { type: source.worker ? 'classic' : 'module' });
  worker.onmessage = ({ data }) => report(data);
  worker.onerror = (event) => {
    event.preventDefault();
    report({ error: event.message || 'its worker died' });
  };
  worker.postMessage({ module });
  return {
    order: (order) => worker.postMessage(order),
    close() {
      worker.terminate();
      URL.revokeObjectURL(wrapper);
    },
  };
}

/** The compiled engine, which all boards share. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** A page that has forbidden one worker is not asked again. */
let isForbidden = false;

/**
 * A thinker that dies, traps or falls silent is replaced and asked again, once for each question.
 * @param {Source} source
 * @param {Listener} listener
 * @returns {Promise<Computer>}
 */
export async function connect(source, listener) {
  const { files, compile } = source;
  compiled ??= compile(
    WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? files.simd : files.engine,
  );
  compiled.catch(() => (compiled = undefined));
  const module = await compiled;

  /** @type {{ order: Order, inWorker: boolean, isRetried: boolean } | undefined} */
  let question;
  /** @type {{ inWorker: boolean, isHeard: boolean, line?: Line } | undefined} */
  let current;
  let watchdog = 0;

  function watch(silence = 0) {
    clearTimeout(watchdog);
    if (question && current?.inWorker)
      watchdog = setTimeout(
        () => (silence < PATIENCE ? watch(silence + 1) : replace('it stopped answering')),
        1000,
      );
  }

  function close() {
    current?.line?.close();
    current = undefined;
  }

  /** @param {string} why */
  function replace(why) {
    close();
    if (question?.isRetried) {
      question = undefined;
      listener.broken(why);
    } else if (question) {
      question.isRetried = true;
      send();
    }
  }

  /** @param {Report} report */
  function hear({ id, reply, lacks, error }) {
    if (!current) return;
    // An error before any sign of life means that the page allows no worker.
    if (error !== undefined && current.inWorker && !current.isHeard) {
      isForbidden = true;
      return send();
    }
    if (error !== undefined) return replace(error);
    current.isHeard = true;
    if (id === undefined || id !== question?.order.id) return;
    if (lacks) return void bringWeights(lacks);
    if (reply) question = undefined;
    watch();
    if (reply) listener.answer(id, reply);
    else listener.progress(id);
  }

  /** Asks again with the weights, unless the question has been dropped meanwhile. @param {string} name */
  async function bringWeights(name) {
    const asked = question;
    clearTimeout(watchdog);
    try {
      const file = source.weights[name];
      const weights = await source.bytes(file);
      if (!weights.byteLength) throw Error(`${file} is empty`);
      if (!asked || question !== asked) return;
      asked.order.weights = weights;
      send();
    } catch (error) {
      if (question !== asked) return;
      question = undefined;
      listener.notLoaded(/** @type {Error} */ (error));
    }
  }

  /** @param {boolean} inWorker */
  function open(inWorker) {
    close();
    const opened = (current = {
      inWorker,
      isHeard: false,
      line: /** @type {Line | undefined} */ (undefined),
    });
    const report = (/** @type {Report} */ report) => void (current === opened && hear(report));
    if (inWorker) {
      opened.line = openWorker(source, module, report);
    } else {
      const order = thinker(module, MAIN_SLICE, report);
      opened.line = { order, close: () => order({}) };
    }
  }

  function send() {
    if (!question) return;
    const inWorker = question.inWorker && !isForbidden;
    try {
      if (current?.inWorker !== inWorker) open(inWorker);
    } catch {
      isForbidden = true;
      open(false);
    }
    current?.line?.order(question.order);
    watch();
  }

  function stop() {
    question = undefined;
    watch();
    current?.line?.order({});
  }

  return {
    ask(id, request, inWorker) {
      question = { order: { id, request }, inWorker, isRetried: false };
      send();
    },
    hurry() {
      if (question) question.order.hurry = true;
      current?.line?.order({ hurry: true });
    },
    stop,
    close() {
      stop();
      close();
    },
  };
}

if (typeof document === 'undefined') {
  // The first message brings the module, and the rest are orders.
  onmessage = ({ data: { module } }) => {
    const order = thinker(module, WORKER_SLICE, (report) => postMessage(report));
    onmessage = ({ data }) => order(data);
  };
  onmessageerror = () => postMessage({ error: 'it could not read a message' });
}
