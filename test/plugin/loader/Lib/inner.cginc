#define LEVEL 0.8
