// The shape of the sea's surface, and its foam.
#define SWELL_GROUPS 32
#define LONG_GROUPS 20

// The swell, four waves at a time and longest first: radians along x and z, amplitudes, and phases at the origin.
float4 _SwellX[SWELL_GROUPS], _SwellZ[SWELL_GROUPS], _SwellSize[SWELL_GROUPS], _SwellPhase[SWELL_GROUPS];
float4 _Sea;  // the peak wavelength, how far crests glow, the pinch, and the phase of the surf
float4 _Grid; // An endless grid: its centre in x and z, its scale, and its cells' size over distance.
float3 _Cell; // the size of the smallest cell, and the cosine and sine of the grid's turn

// A tile maps a place to a uv: xy is a complex scale, and zw an offset. The first four are the cascades', and the
// fifth is the wind's gusts'.
sampler2D _Cascade0, _Cascade1, _Cascade2, _Cascade3;
float4 _Tiles[5];
float4 _Variance; // each cascade's mean square slope
float2 _Normals;  // If the last two cascades are a normal map, the turn and scale from its x and y to a slope.
float2 _Whitecaps; // the squeeze at which a crest breaks, in standard deviations, and one over that deviation
float3 _Sharpness; // one over the square of the anisotropy, 1 to use the finest cascade, and log2 of the peak wavelength

sampler2D _FoamTex;
float _Foam, _ShoreFoam;

// The height of the ground, and the current. An area is the scale and offset from a place to a uv.
sampler2D _GroundTex, _FlowTex;
float4 _GroundArea, _FlowArea;
float _Level; // in the ground's heights
float2 _Flow; // the furthest that the current carries in a cycle, and the cycle's phase

// Rings and wakes: slopes, foam and height, from wakes.shader.
sampler2D _WakeTex;
float4 _WakeRows[3];

// An antialiased pixel's centre can lie past the horizon, where only `centroid` values still make sense.
struct Varyings
{
    float4 pos : SV_POSITION;
    centroid float4 place : TEXCOORD0; // w is the eye depth
    float3 screen : TEXCOORD1;
    float4 rest : TEXCOORD2; // the water's place at rest, and how far each of the first two cascades is `Untiled`
    centroid float3 local : TEXCOORD3; // the two shares of `Calm`, and a gust's strength
    nointerpolation float4 skyLight : TEXCOORD4;
#ifdef WATER_EXTRAS
    float3 flow : TEXCOORD5; // how far the current carries the water in a cycle, and the cycle's phase
#endif
};

struct Froth
{
    float crests;
    float wakes;
    float octave; // the logarithm of a pixel's size, in peak wavelengths
};

float2 Times(float2 a, float2 b)
{
    return a.x * b + a.y * float2(-b.y, b.x);
}

float2 OnTile(int tile, float2 rest)
{
    return Times(rest, _Tiles[tile].xy) + _Tiles[tile].zw;
}

// A wave that is too short for the mesh's cells fades out.
float3 Swell(float2 rest, float cell, float2 calm)
{
    float4 x = 0, y = 0, z = 0;
    for (int i = 0; i < SWELL_GROUPS; i++)
    {
        float4 lengths = rsqrt(_SwellX[i] * _SwellX[i] + _SwellZ[i] * _SwellZ[i]);
        float4 shown = saturate((3.1 * lengths - cell) / (1.5 * cell));
        if (shown.x * _SwellSize[i].x == 0) break;
        float4 size = _SwellSize[i] * shown * (i < LONG_GROUPS ? calm.x : calm.y);
        float4 phase = _SwellX[i] * rest.x + _SwellZ[i] * rest.y + _SwellPhase[i];
        float4 sideways = size * lengths * sin(phase);
        x -= _SwellX[i] * sideways;
        y += size * cos(phase);
        z -= _SwellZ[i] * sideways;
    }
    return float3(dot(x, _Sea.z), dot(y, 1), dot(z, _Sea.z));
}

// The share of the first two cascades' height that the shallows leave: `calmInShallows` of spectrum.ts.
float2 Calm(float depth)
{
    float2 relative = max(depth, 0) / _Sea.x * float2(8, 36);
    float2 left = max(2 - sqrt(relative), 0);
    return lerp(float2(0.16, 0.3), 1, sqrt(relative <= 1 ? relative / 2 : 1 - left * left / 2) * saturate(relative + 0.3));
}

Varyings vert(float4 vertex : POSITION)
{
    float2 onGrid = _Grid.xy + Times(vertex.xz, _Cell.yz) * _Grid.z;
    float3 rest = _Grid.z > 0 ? float3(onGrid.x, 0, onGrid.y) : ToPlace(vertex);
    float cell = max(length(vertex.xz) * _Grid.z * _Grid.w, _Cell.x);

    Varyings o;
    o.local.xy = Calm(_Level - tex2Dlod(_GroundTex, float4(rest.xz * _GroundArea.xy + _GroundArea.zw, 0, 0)).r);
    float blur = log2(cell * length(_Tiles[4].xy) * 384);
    float2 noise = tex2Dlod(_FoamTex, float4(OnTile(4, rest.xz), 0, blur)).br;
    o.local.z = noise.x;

    // Tiles are only seen to repeat from well above them.
    float2 far = saturate(distance(rest, _Eye) / _Sea.x * float2(0.12, 0.45) - 0.9) * saturate(_Eye.y / _Sea.x - 0.7);
    o.rest = float4(rest.xz, far * smoothstep(0.2, 0.8, noise.yx));
#ifdef WATER_EXTRAS
    o.flow.xy = (tex2Dlod(_FlowTex, float4(rest.xz * _FlowArea.xy + _FlowArea.zw, 0, 0)).rg * 255 - 128) / 127 * _Flow.x;
    o.flow.z = _Flow.y + noise.y * 2;
#endif

    o.place.xyz = rest + Swell(rest.xz, cell, o.local.xy);
    o.pos = ToClip(o.place.xyz);
    o.screen = ToScreen(o.pos);
    o.skyLight = SkyLightAndHeadroom();
    o.place.w = EyeDepth(o.place.xyz);

    // An endless sea runs on past the far plane, to the horizon.
    if (_Grid.z > 0 && o.pos.w > 0) o.pos.z = NEARER(o.pos.z, o.pos.w * lerp(FARTHEST, 0.5, 2e-6));
    return o;
}

// A cascade is mixed with a copy of another size, in a way that keeps its variance.
float4 Untiled(sampler2D cascade, float2 uv, float4 waves, float share)
{
    float4 other = tex2D(cascade, Times(uv, float2(0.875, 0.25)) + 0.37);
    float2 weights = normalize(float2(1 - share, share));
    return float4(waves.xyz * weights.x + other.xyz * weights.y, lerp(waves.w, other.w, share));
}

float4 Fine(sampler2D cascade, float2 uv)
{
    float4 waves = tex2D(cascade, uv);
#ifdef WATER_EXTRAS
    if (any(_Normals)) waves = float4(Times(waves.xy * 2 - 1, _Normals), 0, 0);
#endif
    return waves;
}

// The two finest cascades, and close up the finest again at a quarter of its size.
float4 Chop(float2 rest, float octave)
{
    float4 waves = Fine(_Cascade2, OnTile(2, rest));
    float2 shown = saturate(float2(-7.4, -10.2) - octave) * _Sharpness.y;
    UNITY_BRANCH if (shown.x > 0)
    {
        float2 uv = OnTile(3, rest);
        waves.xyz += Fine(_Cascade3, uv).xyz * shown.x;
        UNITY_BRANCH if (shown.y > 0) waves.xy += Fine(_Cascade3, Times(uv, float2(4.125, 1.25))).xy * (shown.y * 0.6);
    }
    return waves;
}

#ifdef WATER_EXTRAS
// Two copies of a pattern are carried along in turn, and each starts again while the other is seen.
float Carried(Varyings i, out float2 first, out float2 second)
{
    first = i.rest.xy - i.flow.xy * (frac(i.flow.z) - 0.5);
    second = i.rest.xy - i.flow.xy * (frac(i.flow.z + 0.5) - 0.5);
    return abs(2 * frac(i.flow.z) - 1);
}
#endif

float4 CarriedChop(Varyings i, float octave)
{
#ifdef WATER_EXTRAS
    UNITY_BRANCH if (_Flow.x > 0)
    {
        float2 first, second;
        float share = Carried(i, first, second);
        return lerp(Chop(first, octave), Chop(second, octave), share) * rsqrt(1 - 2 * share * (1 - share));
    }
#endif
    return Chop(i.rest.xy, octave);
}

Froth Waves(Varyings i, inout Water water)
{
    Froth froth = (Froth)0;
    float2 rest = i.rest.xy;
    float2 sizes = float2(dot(ddx(rest), ddx(rest)), dot(ddy(rest), ddy(rest)));
    froth.octave = 0.5 * log2(max(min(sizes.x, sizes.y), max(sizes.x, sizes.y) * _Sharpness.x)) - _Sharpness.z;

    float4 first = tex2D(_Cascade0, OnTile(0, rest));
    float4 second = tex2D(_Cascade1, OnTile(1, rest));
    float4 chop = CarriedChop(i, froth.octave);
    UNITY_BRANCH if (_Eye.y > 0.7 * _Sea.x)
    {
        first = Untiled(_Cascade0, OnTile(0, rest), first, i.rest.z);
        second = Untiled(_Cascade1, OnTile(1, rest), second, i.rest.w);
    }
    first *= i.local.x;
    second *= i.local.y;

    // Gusts roughen the water in patches, and small waves crowd onto the crests of large ones.
    float squeeze = first.z + second.z;
    float gust = (0.62 + 0.76 * i.local.z) * (0.55 + 0.45 * i.local.y) * (0.5 + saturate(0.5 + 0.16 * squeeze * _Whitecaps.y));
    float2 large = (first.xy + second.xy) / max(1 - _Sea.z * squeeze, 0.35);
    float2 small = chop.xy * (gust * (1 + 1.6 * chop.z));
    water.slope = large + small;
    water.smoothSlope = large + small * 0.35;

    // What the mipmaps have averaged away of each cascade is still there, as roughness.
    float4 lost = saturate((froth.octave + float4(3.5, 5.9, 8.3, 10.7)) / 2.6) * _Variance;
    water.roughness = (lost.x + lost.y) * i.local.x + (lost.z + lost.w) * gust * gust;

    // The mesh has no crests left at a distance, but the squeeze shows where they are.
    water.crest = saturate(0.3 + (first.z * 0.42 + second.z * 0.16) * _Whitecaps.y);
    water.crest *= water.crest * _Sea.y;
    water.shoreReach = 2 * _ShoreFoam;

    float breaking = (squeeze + chop.z * 0.6) * _Whitecaps.y + (i.local.z - 0.5) * 0.7 - _Whitecaps.x;
    float left = first.w * (0.28 + 0.55 * second.w + 0.2 * chop.w) + second.w * second.w * 0.25;
    froth.crests = _Foam > 0 ? max(saturate(breaking * 0.8), left * (0.45 + 0.55 * i.local.z)) : 0;

    UNITY_BRANCH if (_WakeRows[2].w != 0)
    {
        float3 onWakes = mul(float3x4(_WakeRows[0], _WakeRows[1], _WakeRows[2]), float4(water.place, 1));
        float4 wakes = tex2Dlod(_WakeTex, float4(onWakes.xy / onWakes.z, 0, 0));
        wakes.xy *= rsqrt(1 + dot(wakes.xy, wakes.xy));
        water.slope += wakes.xy;
        water.smoothSlope += wakes.xy;
        water.crest = saturate(water.crest + wakes.w);
        froth.wakes = wakes.z;
    }
    return froth;
}

// A coarse net, which the wind has drawn out, and a fine one.
float2 Lace(float2 rest, float octave)
{
    float2 uv = OnTile(0, rest);
    return float2(tex2Dlod(_FoamTex, float4(uv * float2(38, 66), 0, octave + 9.6)).g,
        tex2Dlod(_FoamTex, float4(Times(uv, float2(151, -142)), 0, octave + 11.3)).g);
}

float2 CarriedLace(Varyings i, float octave)
{
#ifdef WATER_EXTRAS
    UNITY_BRANCH if (_Flow.x > 0)
    {
        float2 first, second;
        float share = Carried(i, first, second);
        return lerp(Lace(first, octave), Lace(second, octave), share);
    }
#endif
    return Lace(i.rest.xy, octave);
}

// Waves run up a shore as lines of foam, each with a sharp front and a tail that thins out.
float Surf(Varyings i, float depth, float octave)
{
    float nearness = 1 - depth / _ShoreFoam;
    float patch = tex2Dlod(_FoamTex, float4(Times(OnTile(1, i.rest.xy), float2(2.625, 0.5)), 0, octave + 8)).b;
    float run = frac(nearness * 1.6 + patch * 0.7 - _Sea.w);
    float band = run * run * saturate((1 - run) * 14);
    return sqrt(nearness) * (0.14 + 0.22 * nearness + band * (0.3 + 0.45 * patch)) + pow(nearness, 12) * 0.55;
}

// Lays foam over a colour. It fills in from the walls of its lace, and the water under it is milky with bubbles.
float3 Foam(Varyings i, Water water, Froth froth, float depth, float3 color, float brightness)
{
    float cover = max(froth.crests, froth.wakes);
    UNITY_BRANCH if (depth < _ShoreFoam) cover += Surf(i, depth, froth.octave);
    UNITY_BRANCH if (cover < 0.03) return color;
    cover = saturate(cover - 0.03);
    float2 lace = CarriedLace(i, froth.octave);
    float soft = clamp(1.4 + froth.octave * 0.09, 0.55, 0.8);
    float foam = smoothstep(0, 1, (dot(lace, float2(0.68, 0.52)) + cover * 1.15 - 1.1) / soft + 0.3) * saturate(cover * 7);
    float3 white = FoamLight(water) * brightness;
    color += _ShallowColor.rgb * white * (cover * 0.13);
    return lerp(color, white * (0.72 + 0.28 * lace.y), foam * saturate(0.12 + 0.72 * cover + 0.42 * lace.y));
}
