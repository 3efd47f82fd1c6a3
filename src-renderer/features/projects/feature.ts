import { ArrowDown, ArrowUp, FlaskConical, FolderOpen, Plus, X } from '@lucide/vue'
import { useCommands } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { useCheckoutsStore } from '../../app/projects/checkouts'
import { t } from '../../app/projects/messages'
import { useProjectsStore } from '../../app/projects/store'

function setup(): void {
  const projects = useProjectsStore()
  const checkouts = useCheckoutsStore()
  const several = (): boolean => projects.all.length > 1

  function cycle(step: number): void {
    const index = checkouts.ordered.findIndex(({ id }) => id === projects.activeId)
    const next = checkouts.ordered.at((index + step) % projects.all.length)
    if (next) projects.activate(next.id)
  }

  if (projects.canChoose) {
    useCommands([
      { id: 'project.open', title: () => t('open'), icon: Plus, shortcut: 'Mod+O', menu: 'file', run: projects.choose },
    ])
  }
  useCommands([
    { id: 'project.demo', title: () => t('openDemo'), icon: FlaskConical, menu: 'file', run: projects.openDemo },
    {
      id: 'project.close',
      title: () => t('close'),
      icon: X,
      menu: 'file',
      enabled: () => projects.active !== undefined && projects.canClose(projects.active),
      run: () => projects.activeId && projects.close(projects.activeId),
    },
    {
      id: 'project.next',
      title: () => t('next'),
      icon: ArrowDown,
      shortcut: 'Mod+Shift+]',
      menu: 'go',
      enabled: several,
      run: () => cycle(1),
    },
    {
      id: 'project.previous',
      title: () => t('previous'),
      icon: ArrowUp,
      shortcut: 'Mod+Shift+[',
      menu: 'go',
      enabled: several,
      run: () => cycle(-1),
    },
  ])
  useCommands(() =>
    checkouts.ordered.map((project) => ({
      id: `project.switch.${project.id}`,
      title: () => t('switchTo', { name: checkouts.labelOf(project) }),
      icon: FolderOpen,
      enabled: () => project.id !== projects.activeId,
      run: () => projects.activate(project.id),
    })),
  )
}

export default defineFeature({ setup })
