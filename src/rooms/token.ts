/** Plain HTTP has neither `crypto.randomUUID` nor `crypto.subtle`. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The secret that a seat and the host's powers belong to. It is kept on the device, and never put in a link. */
export function newToken(): string {
  return randomHex(16);
}
