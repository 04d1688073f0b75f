interface Link<T> {
  item: T;
  next?: Link<T>;
}

export default class Queue<T> {
  #first?: Link<T>;
  #last?: Link<T>;

  /** This walks the whole list, as a first attempt often does. */
  get size(): number {
    let size = 0;
    for (let link = this.#first; link; link = link.next) size++;
    return size;
  }

  add(item: T): void {
    const link = { item };
    if (this.#first) this.#last!.next = link;
    else this.#first = link;
    this.#last = link;
  }

  remove(): T {
    const { item, next } = this.#first!;
    this.#first = next;
    return item;
  }
}
