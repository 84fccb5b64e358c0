import mineflayer from 'mineflayer';
import { Client } from './client.js';
import { until } from './wait.js';

/** A mineflayer bot, as it comes. */
export class Bot extends Client {
  constructor({ rewrite, ...options }) {
    const bot = mineflayer.createBot({ ...options, logErrors: false });
    super(bot._client, rewrite);
    this.bot = bot;
    // The bot repeats its client's errors, which are collected there.
    bot.on('error', () => {});
  }

  async arrives(world) {
    await super.arrives(world);
    await this.until(() => this.bot.isAlive && this.bot.entity.onGround, 'landing');
  }

  item(name) {
    return this.until(() => this.bot.inventory.items().find((item) => item.name === name), `having ${name}`);
  }

  /** Puts a block from the inventory on top of another. */
  async build(name, on) {
    await this.bot.equip(await this.item(name), 'hand');
    await this.bot.placeBlock(this.bot.blockAt(on), on.offset(0, 1, 0).minus(on));
  }

  async walkTo(goal) {
    await this.bot.lookAt(goal.offset(0, this.bot.entity.eyeHeight, 0), true);
    const start = this.bot.entity.position.clone();
    this.bot.setControlState('forward', true);
    await until(() => this.bot.entity.position.distanceTo(start) >= goal.distanceTo(start), `${this.name} to walk`);
    this.bot.clearControlStates();
    await until(() => this.bot.entity.velocity.x === 0 && this.bot.entity.velocity.z === 0, `${this.name} to halt`);
    await this.sync();
  }
}
