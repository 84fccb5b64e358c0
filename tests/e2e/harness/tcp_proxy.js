import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between one party and a port on loopback, so that a test can break the network there. */
export class TcpProxy {
  port;
  /** It may be set later, or changed. */
  targetPort;
  #server = createServer({ pauseOnConnect: true }, (socket) => this.#accept(socket));
  #sockets = new Set();
  #state = 'open';
  /** What has happened during a silence, in order. */
  #held = [];
  #bytesUntilSilence = Infinity;

  static async start(targetPort) {
    const proxy = new TcpProxy();
    proxy.targetPort = targetPort;
    await once(proxy.#server.listen(0, '127.0.0.1'), 'listening');
    proxy.port = proxy.#server.address().port;
    return proxy;
  }

  /** Nothing passes either way, not even that a side has hung up. It all arrives, late, after `heal`. */
  silence() {
    this.#state = 'silent';
  }

  silenceAfter(bytes) {
    this.#bytesUntilSilence = bytes;
  }

  get isSilent() {
    return this.#state === 'silent';
  }

  /** Ends every connection, and each new one at once. */
  cut() {
    this.#state = 'cut';
    this.#held = [];
    for (const socket of this.#sockets) socket.destroy();
  }

  heal() {
    this.#state = 'open';
    this.#bytesUntilSilence = Infinity;
    for (const step of this.#held.splice(0)) step();
  }

  close() {
    this.cut();
    this.#server.close();
  }

  #pass(step) {
    if (this.isSilent) this.#held.push(step);
    else step();
  }

  #track(socket) {
    this.#sockets.add(socket);
    return socket
      .setNoDelay()
      .on('error', () => {})
      .on('close', () => this.#sockets.delete(socket));
  }

  #accept(near) {
    this.#track(near);
    if (this.#state === 'cut') near.destroy();
    this.#pass(() => {
      if (near.destroyed) return;
      const far = this.#track(connect(this.targetPort, '127.0.0.1'));
      this.#forward(near, far);
      this.#forward(far, near);
    });
  }

  /** One piece at a time, so that a silence or a slow reader holds the sender up. */
  #forward(from, to) {
    from.on('data', (bytes) => {
      from.pause();
      this.#bytesUntilSilence -= bytes.length;
      if (this.#bytesUntilSilence < 0) this.silence();
      this.#pass(() => to.write(bytes, () => from.resume()));
    });
    from.on('close', () => this.#pass(() => to.end()));
    from.resume();
  }
}
