import { send, world } from "./server.js";

const COPPERS = { pp: 1000, gp: 100, sp: 10, cp: 1 };

export class Actor {
  constructor(data) {
    Object.assign(this, data);
  }

  testUserPermission(user, level) {
    return level === "OWNER" && (user.isGM || user.id === this.owner);
  }

  async update(changes) {
    await send("actor", { id: this.id, changes });
  }

  /** pf2e's. Its coins are items, which change apart from the actor. */
  get inventory() {
    if (world.system !== "pf2e") return undefined;
    const change = async (coins, sign) => {
      const worth = Object.entries(coins).reduce((sum, [coin, count]) => sum + COPPERS[coin] * count, 0);
      if (this.coppers + sign * worth < 0) return false;
      await this.update({ coppers: this.coppers + sign * worth });
      return true;
    };
    const parts = [{ copperValue: this.coppers }, (coins) => change(coins, 1), (coins) => change(coins, -1)];
    const names =
      world.generation >= 14
        ? ["currency", "addCurrency", "removeCurrency"]
        : ["coins", "addCoins", "removeCoins"];
    return Object.fromEntries(names.map((name, index) => [name, parts[index]]));
  }
}
