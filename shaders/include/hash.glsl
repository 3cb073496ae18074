// 32 well-mixed bits from three integers. Sines would differ from GPU to GPU.
uint hash(uvec3 key) {
  uint bits = key.x * 0x9E3779B1u ^ key.y * 0x85EBCA6Bu ^ key.z * 0x27D4EB2Fu;
  bits = (bits ^ (bits >> 15)) * 0xC2B2AE35u;
  return bits ^ (bits >> 16);
}

// Four values from 0 to 1.
vec4 bytesOf(uint bits) {
  return vec4(ivec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u)) / 255.0;
}
