import { name, version } from "../package.json";

/** The build copies only this platform's runtime, so the package says which platform it is for. */
export const TARGET = `${process.platform}-${process.arch}`;

export const VSIX = `${name}-${TARGET}-${version}.vsix`;
