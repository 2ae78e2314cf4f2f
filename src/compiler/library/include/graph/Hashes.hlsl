// The hashes behind a graph's noise nodes. A texture made with one must keep its pattern, so the constants are Unity's.
#ifndef UNITY_HASHES_INCLUDED
#define UNITY_HASHES_INCLUDED

// Chris Tchou's integer hash of a lattice point, as two numbers from 0 to 1.
float2 Graph_LatticeHash(float2 lattice) {
  uint2 cell = (uint2)(int2)round(lattice);
  uint key = cell.y ^ 1103515245u;
  uint mixed = (cell.x + key) * key;
  mixed = (mixed ^ mixed >> 5) * 0x27d4eb2du;
  return (uint2(mixed, key ^ mixed << 3) >> 8) / 16777215.0;
}

float Graph_SineHash(float2 seed) { return frac(43758.5453 * sin(dot(seed, float2(12.9898, 78.233)))); }
float2 Graph_SineHash2(float2 seed) { return frac(sin(mul(seed, float2x2(15.27, 47.63, 99.41, 89.98)))); }

// Gustavson's permutation polynomial, from -1 to 1. The remainder is of whole numbers, where a float's would be inexact.
float Graph_Permute(float x) { return (int)((34 * x + 1) * x) % 289; }
float Graph_PermutationHash(float2 lattice) {
  float2 cell = (int2)lattice % 289;
  return 2 * frac(Graph_Permute(Graph_Permute(cell.x) + cell.y) / 41) - 1;
}

void Hash_Tchou_2_1_float(float2 lattice, out float hash) { hash = Graph_LatticeHash(lattice).x; }
void Hash_Tchou_2_2_float(float2 lattice, out float2 hash) { hash = Graph_LatticeHash(lattice); }
void Hash_LegacySine_2_1_float(float2 seed, out float hash) { hash = Graph_SineHash(seed); }
void Hash_LegacySine_2_2_float(float2 seed, out float2 hash) { hash = Graph_SineHash2(seed); }
void Hash_LegacyMod_2_1_float(float2 lattice, out float hash) { hash = Graph_PermutationHash(lattice); }

#endif
