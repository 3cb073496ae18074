// The corner, from (0, 0) to (1, 1), that each of a quad's six vertices stands on.
ivec2 quadCorner(int vertex) {
  return ivec2(0x16 >> vertex, 0x34 >> vertex) & 1;
}
