/**
 * A last-in, first-out collection. Every method takes constant time.
 *
 * @typeParam T - The type of the items.
 *
 * @example
 * ```ts
 * const stack = new Stack<string>();
 * stack.push('first');
 * stack.push('second');
 * stack.pop(); // 'second'
 * ```
 */
export class Stack<T> {
  private readonly items: T[] = [];

  /** Puts an item on top. */
  push(item: T): void {
    this.items.push(item);
  }

  /**
   * Removes the top item and returns it.
   *
   * @throws Error if the stack is empty.
   */
  pop(): T {
    const top = this.peek();
    this.items.pop();
    return top;
  }

  /**
   * Returns the top item and leaves it there.
   *
   * @throws Error if the stack is empty.
   */
  peek(): T {
    if (this.isEmpty()) {
      throw new Error('The stack is empty, so it has no top item. Check isEmpty() first.');
    }
    return this.items[this.items.length - 1];
  }

  /** How many items the stack holds. */
  size(): number {
    return this.items.length;
  }

  /** Does the stack hold no items? */
  isEmpty(): boolean {
    return this.items.length === 0;
  }
}
