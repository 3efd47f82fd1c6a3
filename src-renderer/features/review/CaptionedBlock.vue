<template>
  <figure>
    <figcaption><slot name="caption" /></figcaption>
    <slot />
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  margin: 0;
}

figcaption {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  min-height: var(--row);
  color: var(--text-muted);
}
</style>
