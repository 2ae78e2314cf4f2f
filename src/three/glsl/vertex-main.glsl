void main() {
  host_readVertex();
  host_shaderMain();
}
