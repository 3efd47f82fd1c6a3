/** What `pk install` puts into one file. Both functions are pure, and throw for a file that they cannot understand. */
export interface Part {
  /** Tells the parts of one file apart. */
  name: string
  /** Undefined stands for a file that does not exist. Adding twice is adding once. */
  add(text: string | undefined): string
  /** Undefined when nothing else is in the file. Text without the part comes back as it is. */
  remove(text: string): string | undefined
}
