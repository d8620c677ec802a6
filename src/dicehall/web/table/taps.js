/** Holds the taps made while dice are in the air, and carries them out once they have landed. */
export class Taps {
  /** @type {{ control: string, act(): void }[]} */
  #held = [];
  /** The control whose move the host has not answered yet. @type {string | null} */
  #unanswered = null;
  #latest = "";
  #isPlaying;

  /** @param {() => boolean} isPlaying */
  constructor(isPlaying) {
    this.#isPlaying = isPlaying;
  }

  /** @param {string} control @param {() => void} act It must read the table when it runs, not before. */
  add(control, act) {
    // A second tap on a button that has not yet seemed to do anything is impatience, not another move.
    if (control === this.#unanswered) return;
    const isToggle = control.startsWith("die");
    if (isToggle || !this.#held.some((tap) => tap.control === control)) this.#held.push({ control, act });
    this.release();
  }

  release() {
    while (this.#held.length > 0 && this.#unanswered === null && !this.#isPlaying()) {
      const [tap] = this.#held.splice(0, 1);
      this.#latest = tap.control;
      tap.act();
    }
  }

  /**
   * Holds further taps until the host has answered.
   * @param {Promise<boolean>} taken
   */
  async holdFor(taken) {
    this.#unanswered = this.#latest;
    if (!(await taken)) this.forget();
    this.#unanswered = null;
    this.release();
  }

  /** What was tapped in one player's turn must never be played in the next one's. */
  forget() {
    this.#held = [];
  }
}
