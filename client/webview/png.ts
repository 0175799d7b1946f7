/** Sharp in print, and on a dense screen. */
const SCALE = 3;
/** Chromium draws nothing on a longer canvas. */
const LONGEST_SIDE = 32_000;

/** A picture as a PNG in base64, on white. It is empty if the picture is too large. */
export async function rasterise(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => undefined);
  const scale = Math.min(SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  if (scale < 1 || image.width === 0) return "";
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  const context = canvas.getContext("2d")!;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1] ?? "";
}
