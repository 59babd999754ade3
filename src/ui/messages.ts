// The messages of one play. They share the strip under the board, one at a time.
import { computed, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { MenuEntry } from './menu.tsx';

export interface Message {
  /** A message replaces an earlier one with the same id. */
  id: string;
  text: ComponentChildren;
  /** A small picture, or some keys, before the text. */
  icon?: ComponentChildren;
  tone?: 'advice' | 'warning';
  /** A button after the text. */
  button?: MenuEntry;
  /** It waits behind the unread messages, instead of showing at once. */
  waits?: boolean;
  /** It is dismissed once it has been up for this many turns. */
  turns?: number;
  /** The strip does not read it to a screen reader, because the view announces it. */
  silent?: boolean;
  onDismiss?(): void;
}

/** Past this many, the messages that were dismissed longest ago are forgotten. */
const MOST_DISMISSED = 12;

/** A level's messages are kept until the next level, so that they can be read again. */
export class Messages {
  /** The first is the one on the strip. */
  readonly unread = signal<readonly Message[]>([]);
  /** In the order in which they were dismissed. */
  readonly dismissed = signal<readonly Message[]>([]);
  readonly shown = computed(() => this.unread.value.at(0));
  /** How many turns each message has been up for. */
  #ages = new WeakMap<Message, number>();
  #level?: string;

  /** Puts a message on the strip. The one that it covers comes back when it is dismissed. */
  post(message: Message): void {
    this.remove(message.id);
    const others = this.unread.peek();
    this.unread.value = message.waits ? [...others, message] : [message, ...others];
  }

  /** Takes a message away for good, as when it is no longer true. */
  remove(id: string): void {
    for (const list of [this.unread, this.dismissed]) {
      const kept = list.peek().filter((message) => message.id !== id);
      if (kept.length < list.peek().length) list.value = kept;
    }
  }

  /** Takes a message off the strip, and keeps it for reading again. By default, the one that is up. */
  dismiss(id = this.shown.peek()?.id): void {
    const message = this.unread.peek().find((each) => each.id === id);
    if (!message) return;
    this.remove(message.id);
    this.#ages.delete(message);
    this.dismissed.value = [...this.dismissed.peek(), message].slice(-MOST_DISMISSED);
    message.onDismiss?.();
  }

  /** Clears the strip. All that was on it can be read again. */
  dismissAll(): void {
    this.dismissed.value = [...this.dismissed.peek(), ...this.unread.peek()];
    this.unread.value = [];
  }

  /** Goes on to the next message, from the last to a clear strip, and from there to the first again. */
  next(): void {
    if (this.shown.peek()) return this.dismiss();
    this.unread.value = this.dismissed.peek();
    this.dismissed.value = [];
  }

  /** The shell calls it after each change of the world, with the level's id and whether a turn passed. */
  follow(level: string, ticked: boolean): void {
    if (level !== (this.#level ?? level)) this.unread.value = this.dismissed.value = [];
    this.#level = level;
    const shown = this.shown.peek();
    if (!ticked || !shown?.turns) return;
    const age = (this.#ages.get(shown) ?? 0) + 1;
    this.#ages.set(shown, age);
    if (age >= shown.turns) this.dismiss();
  }
}
