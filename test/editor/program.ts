import which from "which";

/** The path of a program that the tests need, which `variable` may give. */
export function program(name: string, variable: string): string {
  const path = which.sync(process.env[variable] ?? name, { nothrow: true });
  if (!path) throw new Error(`These tests need ${name}. Put it on PATH, or set ${variable}.`);
  return path;
}
