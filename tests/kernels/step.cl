typedef struct {
    float3 position;
    float3 velocity;
    float age;
} Particle;

kernel void advance(global Particle* particles, float seconds) {
    global Particle* particle = &particles[get_global_id(0)];
    particle->velocity.z -= GRAVITY * seconds;
    particle->position += particle->velocity * seconds;
    particle->age += seconds;
}
