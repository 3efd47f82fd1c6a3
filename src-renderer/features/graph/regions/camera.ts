import type { Point } from '../layout/placement'
import { motion, type Circle, type Shot } from '../scene/viewport'

export class Camera {
  shot: Shot = { x: 0, y: 0, scale: 1 }
  private flight: { from: Shot; to: Shot; started: number; duration: number } | undefined

  get isFlying(): boolean {
    return this.flight !== undefined
  }

  /** Where it is, or will be at the end of its flight. */
  get target(): Shot {
    return this.flight?.to ?? this.shot
  }

  jump(to: Shot): void {
    this.flight = undefined
    this.shot = to
  }

  fly(to: Shot): void {
    this.flight = { from: this.shot, to, started: performance.now(), ...motion() }
  }

  /** Moves on to where the flight is by now. */
  advance(): void {
    if (!this.flight) return
    const { from, to, started, duration } = this.flight
    const done = (performance.now() - started) / duration
    if (done >= 1) return this.jump(to)
    const between = (key: keyof Shot): number => from[key] + (to[key] - from[key]) * done * (2 - done)
    this.shot = { x: between('x'), y: between('y'), scale: between('scale') }
  }

  toScreen({ x, y, r }: Circle, shot = this.shot): Circle {
    return { x: shot.x + x * shot.scale, y: shot.y + y * shot.scale, r: r * shot.scale }
  }

  fromScreen({ x, y }: Point): Point {
    return { x: (x - this.shot.x) / this.shot.scale, y: (y - this.shot.y) / this.shot.scale }
  }
}
