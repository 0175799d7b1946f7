/** Above this many distinct words the table starts again, so memory is flat on any corpus. */
const MOST_ENTRIES = 30_000;

export function memoiseByForm<T>(compute: (form: string) => T): (form: string) => T {
  const known = new Map<string, T>();
  return (form) => {
    let value = known.get(form);
    if (value === undefined) {
      if (known.size >= MOST_ENTRIES) known.clear();
      known.set(form, (value = compute(form)));
    }
    return value;
  };
}
